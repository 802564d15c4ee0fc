use super::*;
use crate::limits;

/// Sets a field of the first file's entry in the zip's directory.
fn declaring(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    zip[entry + offset..][..value.len()].copy_from_slice(value);
    zip
}

const FLAGS: usize = 8;
const SIZE: usize = 24;

#[test]
fn a_bad_archive_costs_only_its_senders_row() {
    let good = zip(&[("a.py", b"x = 1")]);
    let nested = (0..limits::ZIP_NESTING).fold(good.clone(), |inner, _| zip(&[("z.zip", &inner)]));
    let names = (0..=limits::DELIVERY_FILES).map(|number| number.to_string()).collect_vec();
    let crowded = zip_of_names(&names.iter().map(String::as_str).collect_vec());
    let large = declaring(zip(&[("z.zip", b"")]), SIZE, &(limits::INNER_ZIP_BYTES as u32 + 1).to_le_bytes());
    let inbox = inbox(zip(&[
        ("1.zip", &good),
        ("2.zip", &good[..good.len() - 30]),
        ("3.zip", &declaring(good.clone(), FLAGS, &[9])),
        ("4.rar", b"Rar!"),
        ("5.zip", b"7z\xBC\xAF\x27\x1C"),
        ("6.zip", &nested),
        ("7.zip", &crowded),
        ("8.zip", &large),
    ]))
    .unwrap();
    let expected = [
        "1.zip/a.py",
        "damaged",
        "password",
        "ordinary zip",
        "ordinary zip",
        "nesting",
        "number of one",
        "within a zip",
    ];
    for (row, expected) in rows(&inbox).iter().zip_eq(expected) {
        assert!(row.contains(expected), "{row}");
    }
    let file = &inbox.deliveries[0].open().files[0];
    assert_eq!((&*file.path, file.read().unwrap()), ("class.zip/1.zip/a.py", b"x = 1".to_vec()));
}

#[test]
fn a_size_is_checked_before_unpacking_and_held_to_while_reading() {
    let read = |size: usize| {
        let lying = declaring(zip(&[("a.py", &[b' '; 100_000])]), SIZE, &(size as u32).to_le_bytes());
        inbox(lying).unwrap().deliveries[0].open().files[0]
            .read()
            .map(|bytes| bytes.len())
            .map_err(|own| own.to_string())
    };
    assert_eq!(read(100_000), Ok(100_000));
    assert!(read(10).unwrap_err().contains("damaged"));
    assert!(read(100_001).unwrap_err().contains("damaged"));
    assert!(read(limits::FILE_BYTES + 1).unwrap_err().contains("over the limit"));
}

#[test]
fn the_sizes_of_one_students_files_are_added_up() {
    let names = (0..=limits::DELIVERY_BYTES / limits::FILE_BYTES).map(|number| format!("{number}.py")).collect_vec();
    let mut bomb = zip_of_names(&names.iter().map(String::as_str).collect_vec());
    for entry in bomb.windows(4).positions(|window| window == b"PK\x01\x02").collect_vec() {
        bomb[entry + SIZE..][..4].copy_from_slice(&(limits::FILE_BYTES as u32).to_le_bytes());
    }
    let rows = rows(&inbox(zip(&[("1/a.py", b""), ("1/bomb.zip", &bomb), ("2/a.py", b"")])).unwrap());
    assert!(rows[0].starts_with("1: a.py (the unpacked size"), "{}", rows[0]);
    assert_eq!(rows[1], "2: a.py");
}

#[test]
fn a_class_that_cannot_be_opened_is_refused() {
    let cause = |zip| inbox(zip).err().unwrap().to_string();
    assert!(cause(b"PK\x03\x04".to_vec()).contains("damaged"));
    assert!(cause(zip(&[])).contains("nothing to read"));
}
