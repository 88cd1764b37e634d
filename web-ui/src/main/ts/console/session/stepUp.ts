import { observable } from "@/api/observable";
import type { Problem } from "@/api/problem";

/** A request that waits for the user's second factor. */
interface Demand {
  refusal: Problem;
  answered: Promise<boolean>;
  answer: (given: boolean) => void;
}

const KEY = "legajo.confirmation";

export const demand = observable<Demand | undefined>(undefined);

/** The server's proof of the last code given in this tab. The server knows when it runs out. */
export function confirmation(): string | undefined {
  return sessionStorage.getItem(KEY) ?? undefined;
}

export function keepConfirmation(given: string | undefined): void {
  if (given) {
    sessionStorage.setItem(KEY, given);
  } else {
    sessionStorage.removeItem(KEY);
  }
}

/** Whether there is a newer confirmation than the refused one. Requests that are refused together share one dialog. */
export async function stepUp(refusal: Problem, refused: string | undefined): Promise<boolean> {
  const latest = confirmation();
  if (latest && latest !== refused) {
    return true;
  }
  let waiting = demand.get();
  if (!waiting) {
    let answer: Demand["answer"] = () => {};
    const answered = new Promise<boolean>((resolve) => (answer = resolve));
    waiting = { refusal, answered, answer };
    demand.set(waiting);
  }
  return waiting.answered;
}

/** With a confirmation the waiting requests are sent again, and with none they fail. */
export function answerDemand(given?: string): void {
  if (given) {
    keepConfirmation(given);
  }
  demand.get()?.answer(given !== undefined);
  demand.set(undefined);
}
