// A hundred games between bots, in a worker, with the totals shown as they come in.
import { useSignal } from "@preact/signals";
import { proxy } from "comlink";
import type { Tally } from "horsemusket";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { report } from "../notice";
import { Chance } from "../panel/Advice";
import { BOTS, hireStaff, type Staff } from "../staff";
import { percent } from "../words";

const GAMES = 100;

function Results({ totals }: { totals: Tally }): VNode {
  const { games, draws, turns, sides, side_win_shares: shares, side_wins: wins } = totals;
  return (
    <>
      <ul class="odds">
        {shares.map(({ share, low, high }, i) => (
          <Chance
            share={share}
          >{`${sides[i]} won ${wins[i]} (likely between ${percent(low)} and ${percent(high)})`}</Chance>
        ))}
        {draws > 0 && <Chance share={draws / games}>{`${draws} drawn`}</Chance>}
      </ul>
      <small>
        {games} games, of {(turns / games).toFixed(1)} turns on average.
      </small>
    </>
  );
}

/** `text` is null while the scenario has errors. An edit stops the games, and clears their totals. */
export function Balance({ text }: { text: string | null }): VNode {
  const players = useSignal("greedy");
  const totals = useSignal<Tally | null>(null);
  const staff = useSignal<Staff | null>(null);
  function stop(): void {
    staff.value?.dismiss();
    staff.value = null;
  }
  async function run(): Promise<void> {
    totals.value = null;
    const { jobs } = (staff.value = hireStaff());
    const tell = proxy((latest: Tally) => void (totals.value = latest));
    totals.value = await jobs.balance(text!, players.value, GAMES, tell);
  }
  useEffect(() => {
    totals.value = null;
    return stop;
  }, [text]);
  return (
    <section class="balance stack" aria-label="Balance">
      <div class="row">
        <button
          disabled={text === null}
          onClick={() => (staff.value ? stop() : void run().catch(report).finally(stop))}
        >
          {staff.value ? "Stop" : "Run a hundred games"}
        </button>
        <select
          aria-label="Played by"
          value={players.value}
          onChange={(event) => (players.value = event.currentTarget.value)}
        >
          {Object.entries(BOTS).map(([name, title]) => (
            <option value={name}>{title}</option>
          ))}
        </select>
        {staff.value && <progress max={GAMES} value={totals.value?.games ?? 0} />}
      </div>
      <div role="status" aria-busy={staff.value !== null}>
        {totals.value && <Results totals={totals.value} />}
      </div>
    </section>
  );
}
