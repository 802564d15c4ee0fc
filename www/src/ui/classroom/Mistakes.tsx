// The commonest mistakes of a class, each with its smallest example.

import { makeLesson } from "../../state/classroom/reteaching";
import { filter, type Group, showsAllGroups } from "../../state/classroom/table";
import { t } from "../../words";
import { Button } from "../fields";
import { Cover } from "../lessons/Cover";

const AT_FIRST = 3;

function Mistake({ group: { key, name, sentence, count, example } }: { group: Group }) {
  const isChosen = filter.value.group === key;
  const choose = () => {
    filter.value = isChosen ? {} : { group: key };
  };
  return (
    <li>
      <button type="button" class="tile" aria-pressed={isChosen} title={t.classroom.showWho} onClick={choose}>
        {example && <Cover page={{ scene: example, heading: [], words: [] }} isSolved />}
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
    <section class="class-mistakes stack" aria-label={t.classroom.commonest}>
      <div class="row wrap">
        <h3>{t.classroom.commonest}</h3>
        {groups.length > AT_FIRST && (
          <Button plain onClick={switchAll}>
            {showsAllGroups.value ? t.classroom.showFewer : t.classroom.showAll(groups.length)}
          </Button>
        )}
        <span class="grow" />
        <Button onClick={() => makeLesson(shown)}>{t.classroom.makeLesson}</Button>
      </div>
      <ol>
        {shown.map((group) => (
          <Mistake key={group.key} group={group} />
        ))}
      </ol>
    </section>
  );
}
