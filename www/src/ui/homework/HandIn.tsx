// The last screen of homework: what is answered, and the file or the text to submit.

import { useState } from "preact/hooks";
import { homework, homeworkQuestions, student } from "../../state/homework/current";
import { goToHomeworkPage, handInText } from "../../state/homework/doing";
import { lessonOrNull } from "../../state/lesson/lessons";
import { t } from "../../words";
import { Copyable } from "../Copyable";
import { download, fileNameOf } from "../download";
import { Button } from "../fields";
import { Headline } from "../Headline";

export function HandIn() {
  const [questions, text] = [homeworkQuestions.value, handInText.value];
  const [downloaded, setDownloaded] = useState<string | null>(null);
  const title = (homework.value && lessonOrNull(homework.value)?.title) ?? "";
  const name = `${fileNameOf(`${title} ${student.value}`)}.txt`;
  const save = () => {
    download(name, `${text}\n`);
    setDownloaded(text);
  };
  const answered = questions.filter(({ completion }) => completion.code === "answered");
  return (
    <section class="hand-in">
      <Headline detail={t.homework.answered(answered.length, questions.length)}>{t.homework.handIn}</Headline>
      <ol class="listed" aria-label={t.homework.questions}>
        {questions.map(({ page, index, completion: { code } }, place) => (
          <li key={index}>
            <button type="button" class={code} onClick={goToHomeworkPage.with(index)}>
              <b class={`number ${code}`}>{place + 1}</b>
              <span class="grow">{page.title || t.homework.question(place + 1)}</span>
              <span class="completion">{t.homework.completions[code]}</span>
            </button>
          </li>
        ))}
      </ol>
      <ol class="steps">
        <li>
          <h3>{t.homework.takeAnswers}</h3>
          <Button primary onClick={save}>
            {t.homework.download}
          </Button>
          <Copyable label={t.homework.asText} text={text} />
        </li>
        <li>
          <h3 aria-live="polite">{downloaded === text ? t.homework.downloaded(name) : t.homework.submit}</h3>
          <p class="remark">{t.homework.nothingIsSent}</p>
        </li>
      </ol>
    </section>
  );
}
