//! Marking homework. `lesson` is always the teacher's text.

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::homework::HandIn;
use crate::homework::marking::{self, Grader, MarkedHandIn, Marking};
use crate::lesson::Lesson;
use crate::problem::Result;
use crate::wasm::{each_from_js, reporting, to_js};

/// How many of the hand-ins' answers are to its questions: none, if it cannot be marked against.
#[wasm_bindgen(js_name = answersMatched)]
pub fn answers_matched(lesson: &str, hand_ins: Vec<Ts<HandIn>>) -> Result<usize> {
    let hand_ins = each_from_js(&hand_ins)?;
    Ok(Lesson::read(lesson).map_or(0, |lesson| marking::answers_matched(&lesson, &hand_ins)))
}

#[wasm_bindgen(js_name = markClass)]
pub fn mark_class(
    lesson: &str,
    hand_ins: Vec<Ts<HandIn>>,
    #[wasm_bindgen(unchecked_param_type = "(marked: number) => void")] progress: Function,
) -> Result<Ts<Marking>, JsValue> {
    let (lesson, hand_ins) = (Lesson::read(lesson)?, each_from_js(&hand_ins)?);
    let grader = Grader::new(&lesson)?;
    let marked = reporting(Some(progress), |mut progress| {
        let mark = |(done, hand_in)| {
            let _ = progress.as_mut().map(|report| report(done));
            grader.mark(hand_in)
        };
        Ok((0..).zip(&hand_ins).map(mark).collect())
    })?;
    Ok(to_js(&Marking::of(&lesson, &hand_ins, marked)))
}

/// With all that their marked sheets show.
#[wasm_bindgen(js_name = markHandIns)]
pub fn mark_hand_ins(lesson: &str, hand_ins: Vec<Ts<HandIn>>) -> Result<Vec<Ts<MarkedHandIn>>> {
    let lesson = Lesson::read(lesson)?;
    let grader = Grader::new(&lesson)?;
    Ok(each_from_js(&hand_ins)?.iter().map(|hand_in| to_js(&grader.mark(hand_in))).collect())
}

/// The lesson with its answers, and with this student's trees.
#[wasm_bindgen(js_name = studentsLesson)]
pub fn students_lesson(lesson: &str, student: &str) -> Result<Ts<Lesson>> {
    Ok(to_js(&Lesson::read(lesson)?.for_student(student)?))
}
