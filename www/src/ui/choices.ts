// What several forms offer.
import type { Agent } from "../engine";
import { t } from "../words";

export const MOST_U32 = 2 ** 32 - 1;

export function agentChoices({ reflex }: { reflex: boolean }): [Agent, string][] {
  return (Object.entries(t.agents) as [Agent, string][]).filter(([agent]) => agent !== "reflex" || reflex);
}
