// The tab My code: a student's own Python, or else the autograder's log of it.

import { showsCode } from "../../state/scene/scenes";
import { drawnScene } from "../../state/search/shown";
import { Autograder } from "../autograder/Autograder";
import { Debugger } from "./Debugger";

export function MyCode() {
  return showsCode(drawnScene.value) ? <Debugger /> : <Autograder />;
}
