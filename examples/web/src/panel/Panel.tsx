// Beside the map: the question, the orders, the cards, the story so far and the tools.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isAimed } from "../game/choices";
import type { Hand } from "../game/hand";
import type { Session } from "../game/session";
import { download } from "../storage";
import { coloursOf, remarks } from "../words";
import { Advice } from "./Advice";
import { Briefing, Goals, Onward } from "./Briefing";
import { Card, Ground, Threats } from "./Card";
import { OrderButton, Orders, Roster } from "./Orders";
import "./panel.css";

const LOG_LINES = 150;

function Standing({ session }: { session: Session }): VNode {
  const { view } = session.frame.value;
  const moment = view.turn > 0 ? `Turn ${view.turn}` : "Set-up";
  return (
    <header class="standing">
      <h2>{view.scenario.name}</h2>
      <small>{[moment, view.phase, ...remarks(view)].join(" · ")}</small>
      <p class="row">
        {view.sides.map((side) => (
          <small class="flag" style={coloursOf(side)}>
            {[side.name, ...remarks(view, side)].join(", ")}
          </small>
        ))}
      </p>
    </header>
  );
}

function Prompt({ hand }: { hand: Hand }): VNode {
  const { session } = hand;
  const { view, status } = session.frame.value;
  const { result, toAct, prompt } = view;
  const side = view.sides.at(result ? (result.winner ?? Infinity) : toAct! < 0 ? Infinity : toAct!);
  const waiting = side ? `Waiting for ${side.name}…` : "The dice are rolling…";
  const passes = hand.choices.value.legal.filter(({ intent }) => intent === "pass");
  return (
    <div class="prompt" style={coloursOf(side)}>
      <p role="status" aria-busy={status === "busy"}>
        {result?.reason.text ?? (status === "busy" ? waiting : prompt?.message.text)}
      </p>
      <div class="row">
        {passes.map((action) => (
          <OrderButton key={action.text} hand={hand} action={action} isPrimary />
        ))}
        {status === "report" && (
          <button class="primary" onClick={() => session.report()}>
            Ride on
          </button>
        )}
      </div>
    </div>
  );
}

/** What to do next, for a newcomer. */
function guidance(hand: Hand): string {
  const [{ ready, view }, held] = [hand.choices.value, hand.unit.value];
  const open = hand.prospect.value.openTo(held, hand.verb.value).filter(isAimed);
  if (open.length > 0 && view.turn === 0)
    return "Choose ground that is marked in green, or let Auto set up for you.";
  if (open.some(({ distance }) => distance !== null))
    return "Choose a point on the gold part of the enemy’s path.";
  if (open.some(({ intent, place }) => intent === "move" || (intent === "other" && place !== null)))
    return "Choose ground that is marked in green.";
  if (open.some(({ intent }) => intent === "attack"))
    return "Choose a target that is marked in red.";
  return ready.length > 0 && !ready.includes(held ?? -1)
    ? "Take up a unit with a gold edge, or by its name."
    : "";
}

function Desk({ hand }: { hand: Hand }): VNode {
  const { view } = hand.choices.value;
  const [held, aim] = [hand.unit.value, hand.proposal?.aim];
  const pointed = aim?.units.includes(held ?? -1) ? undefined : aim?.units.at(0);
  const showsThreats = hand.showsThreats.value;
  const { status } = hand.session.frame.value;
  const isOpening = status === "asking" && view.turn === 1 && held === null;
  return (
    <div class="desk stack">
      {status === "over" && <Onward game={hand.session.game} />}
      {!hand.pinned.value && <Orders hand={hand} />}
      <div class="stack" aria-live="polite">
        <Advice hand={hand} />
        {!hand.pinned.value && <i class="faded">{guidance(hand)}</i>}
        {pointed !== undefined && <Card view={view} id={pointed} />}
        {held !== null && showsThreats && <Threats view={view} id={held} />}
        {held !== null && <Card view={view} id={held} />}
        {held === null && showsThreats && (
          <p class="faded">Take up a unit to see the threats to it.</p>
        )}
        {aim && aim.place !== null && <Ground view={view} index={aim.place} />}
      </div>
      <Roster hand={hand} />
      {isOpening && (
        <section class="slip">
          <b>How to win</b>
          <Goals view={view} side={view.side(view.toAct!)} />
        </section>
      )}
    </div>
  );
}

/** The library marks a heading with dashes, and indents the working of a roll. */
function Log({ session }: { session: Session }): VNode {
  const lines = session.frame.value.story.split("\n").filter(Boolean);
  const kind = (line: string) =>
    line.startsWith("--") ? "heading" : line.startsWith("    ") ? "working" : "";
  return (
    <div class="log" role="log" aria-label="What has happened" tabIndex={0}>
      <ol class="story">
        {[...lines.entries()].slice(-LOG_LINES).map(([index, line]) => (
          <li key={index} class={kind(line)}>
            {line.replace(/^-*\s*/, "")}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Panel({ hand }: { hand: Hand }): VNode {
  const { session, showsThreats } = hand;
  const { status } = session.frame.value;
  const isBriefing = useSignal(false);
  useEffect(() => void (isBriefing.value ||= status === "over"), [status]);
  const isIdle = status !== "asking";
  return (
    <aside class="panel">
      <Prompt hand={hand} />
      <div class="scroll">
        <Desk hand={hand} />
        <Log session={session} />
        <Standing session={session} />
      </div>
      <div class="tools" role="group" aria-label="Tools">
        <button aria-keyshortcuts="u" disabled={!session.canUndo} onClick={() => session.undo()}>
          Undo
        </button>
        <button aria-keyshortcuts="h" disabled={isIdle} onClick={() => void hand.hint()}>
          Hint
        </button>
        <button
          aria-keyshortcuts="t"
          aria-pressed={showsThreats.value}
          onClick={() => (showsThreats.value = !showsThreats.value)}
        >
          Threats
        </button>
        <button
          aria-keyshortcuts="a"
          disabled={isIdle}
          title="The computer plays this phase for you"
          onClick={() => session.delegate()}
        >
          Auto
        </button>
        <button aria-keyshortcuts="b" onClick={() => (isBriefing.value = true)}>
          Briefing
        </button>
        <button onClick={() => download(session.game.scenario.name, session.game.save())}>
          Save
        </button>
      </div>
      {isBriefing.value && <Briefing hand={hand} onClose={() => (isBriefing.value = false)} />}
    </aside>
  );
}
