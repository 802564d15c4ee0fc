// It shows only where neither the file nor the course's folder tells which Python it is.

import { submission } from "../../state/core/state";
import { isPython2 } from "../../state/course/code";
import { lastRun } from "../../state/course/findings";
import { setPython2 } from "../../state/course/python2";
import { t } from "../../words";
import { Check } from "../fields";

export function Python2Switch() {
  if (!lastRun.value?.report.mayBeEitherPython || submission.value) return null;
  return <Check label={t.code.python2} value={isPython2.value} onChange={setPython2} />;
}
