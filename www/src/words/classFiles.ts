// What is said of a class's files and its roster. Rust words it in English; the Chinese is here.
import type { ClassError, ClassNote, Remark, Worded } from "../python/messages";
import { capitalised, inLanguage, type Wordings, worded } from "./both";

export const CLASS_ERRORS: Wordings<ClassError> = {
  damagedZip: () => "压缩包已损坏或不完整",
  encryptedZip: () => "压缩包需要密码",
  otherArchive: () => "无法打开这种压缩包；请先解压，或改成普通的 zip",
  fileIsLink: () => "这是一个链接，只有直接指定它时才会读取",
  unreadableFile: ({ reason }) => `无法读取：${reason}`,
  unclearEncoding: () => "名单不是 UTF-8 编码，而且太短，无法判断其编码；请另存为“CSV UTF-8”",
  workbook: () => "这是工作簿，不是 CSV 文件；请另存为“CSV UTF-8”",
  noIdColumn: () => "无法确定哪一列是学号；请把该列的标题改为“学号”或“ID”",
  noStudents: () => "名单中没有学生",
  studentWithoutId: ({ line, name }) => `第 ${line} 行的“${name}”没有学号；请补上，或删除该行`,
  idAsNumber: ({ line, found }) => `第 ${line} 行的学号变成了数值 ${found}；请把该列设为文本格式，再重新填入学号`,
  notAnId: ({ line, found }) => `第 ${line} 行的“${found}”不能用作学号`,
  repeatedId: ({ line, first, id }) => `学号 ${id} 在第 ${first} 行和第 ${line} 行重复出现`,
  extraCells: ({ line }) => `第 ${line} 行的单元格比其他行多；含逗号的姓名请加上引号`,
  openQuote: ({ line }) => `第 ${line} 行有引号没有闭合，把后面的行也包了进去`,
};

const NOTES: Wordings<ClassNote> = {
  rosterEncoding: ({ encoding, example }) =>
    `名单不是 UTF-8 编码，已按 ${encoding} 读取；如果“${example}”是乱码，请另存为“CSV UTF-8”`,
  namesEncoding: ({ encoding, example }) => `部分文件名不是 UTF-8 编码，已按 ${encoding} 读取，例如“${example}”`,
  garbledName: ({ line, name }) => `第 ${line} 行的姓名“${name}”像是乱码；请重新把名单导出为“CSV UTF-8”`,
  idColumn: ({ column, example }) => `已把第 ${column} 列当作学号，其中第一个是 ${example}`,
  skippedRow: ({ line, found }) => `第 ${line} 行“${found}”未被当作学生`,
};

const REMARKS: Wordings<Remark> = {
  unknown: ({ near }) => (near === null ? "不在名单上" : `不在名单上；名单中最接近的是 ${near}`),
  ambiguous: ({ count }) => `名单上有 ${count} 名学生叫这个名字`,
  repeated: ({ count }) => `这名学生有 ${count} 行`,
  missing: () => "在名单上，但没有找到其作业",
};

export const wordClassNote = ({ facts, english }: Worded<ClassNote>): string =>
  inLanguage({ en: `${capitalised(english)}.`, zh: `${worded(NOTES, facts)}。` });

export const wordRemark = ({ facts, english }: Worded<Remark>): string =>
  inLanguage({ en: capitalised(english), zh: worded(REMARKS, facts) });
