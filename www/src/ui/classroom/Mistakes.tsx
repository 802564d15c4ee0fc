// The commonest mistakes of a class, each with its smallest example.

import { makeLesson } from "../../state/classroom/reteaching";
import { filter, type Group, showsAllGroups } from "../../state/classroom/table";
import type { Page } from "../../state/lesson/lessons";
import { t } from "../../words";
import { Button } from "../fields";
import { Cover } from "../lessons/Cover";
import { Prose } from "../lessons/Prose";

const AT_FIRST = 3;
/** A tree is folded to this around its step, so that its numbers can be read. */
const FRAME: [number, number] = [330, 240];

/** The picture of a question that has only words. */
function Choices({ page: { words, choices } }: { page: Page }) {
  return (
    <div class="cover" aria-hidden="true" inert>
      <div class="prose grow">
        <Prose words={words} />
        {choices.map(({ words, isRight }, index) => (
          <div key={index} class={`choice ${isRight ? "success" : ""}`}>
            <div>
              <Prose words={words} />
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

function Mistake({ group: { key, name, sentence, count, example, page } }: { group: Group }) {
  const isChosen = filter.value.group === key;
  const choose = () => {
    filter.value = isChosen ? {} : { group: key };
  };
  return (
    <li>
      <button type="button" class="tile" aria-pressed={isChosen} title={t.classroom.showWho} onClick={choose}>
        {example ? (
          <Cover page={{ scene: example, heading: [], words: [] }} frame={FRAME} />
        ) : (
          page && <Choices page={page} />
        )}
        <span class="about">
          <b class="figures">{t.classroom.students(count)}</b> <strong>{name}</strong> <span>{sentence}</span>
        </span>
      </button>
    </li>
  );
}

export function Mistakes({ groups }: { groups: Group[] }) {
  if (groups.length === 0) return null;
  const shown = showsAllGroups.value ? groups : groups.slice(0, AT_FIRST);
  const switchAll = () => {
    showsAllGroups.value = !showsAllGroups.value;
  };
  return (
    <section class="class-mistakes" aria-label={t.classroom.commonest}>
      <div class="row wrap">
        <h3>{t.classroom.commonest}</h3>
        {groups.length > AT_FIRST && (
          <Button plain onClick={switchAll}>
            {showsAllGroups.value ? t.classroom.showFewer : t.classroom.showAll(groups.length)}
          </Button>
        )}
      </div>
      <Button onClick={() => makeLesson(shown)}>{t.classroom.makeLesson}</Button>
      <ol>
        {shown.map((group) => (
          <Mistake key={group.key} group={group} />
        ))}
      </ol>
    </section>
  );
}
