import { Eye, SlidersHorizontal } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board, type BoardProps } from "../board/board";
import type { OpenStep, Position } from "../engine/worker";
import { Button } from "../ui/button";
import { Segmented } from "../ui/segmented";
import { About, Warnings } from "./about";
import { go, record, solveLink } from "./address";
import { Layout, type Opened, reveal } from "./layout";
import { OpenSteps } from "./open-steps";
import { Path } from "./path";
import { Rating } from "./rating";
import { StepCard } from "./step-card";
import { Stepper } from "./stepper";
import { TechniqueDialog } from "./technique-dialog";
import { Walk } from "./walk";

const TABS = [
  { value: "solve", label: "Walkthrough" },
  { value: "open", label: "All moves" },
  { value: "about", label: "Puzzle" },
] as const;

/** What the board shows in place of the present step. */
interface Aside {
  isSolution?: boolean;
  preview?: OpenStep;
  /** The cell whose moves are listed. */
  cell?: number;
}

interface Props {
  opened: Opened;
  solution: number[];
  disagreement: string | null;
}

/** A puzzle with one solution, and the way there. */
export function Coach({ opened, solution, disagreement }: Props) {
  const { shown, techniques } = opened;
  const { walk, first, at, move } = useWalk(opened);
  const [tab, setTab] = useState<(typeof TABS)[number]["value"]>("solve");
  const [isChoosing, setChoosing] = useState(false);
  const [aside, setAside] = useState<Aside>({});
  // The moves of a position can be shown while its solve is still under way.
  const [start, setStart] = useState<Position>();
  useLayoutEffect(() => setAside({}), [walk, at, tab]);

  const stops = walk.stops.value;
  // Before the first step, the position is that step's.
  const place = Math.max(at - 1, 0);
  const stop = stops[place];
  // A link to a step shows its words too, once they have arrived.
  const hasArrived = opened.step > 0 && stops.length >= opened.step;
  useLayoutEffect(() => {
    if (hasArrived && tab === "solve") reveal(".step-card");
  }, [hasArrived]);
  const position = stop && at > 0 ? stop.text : shown.info.text;

  const content = (): Partial<BoardProps> => {
    if (aside.isSolution) return { digits: solution };
    const open = stop?.position ?? start;
    if (open && tab === "open") {
      const toggle = (cell: number | null) =>
        setAside({ cell: cell === null || cell === aside.cell ? undefined : cell });
      return {
        ...open,
        marks: aside.preview?.marks,
        selected: aside.cell === undefined ? [] : [aside.cell],
        onPress: ({ cell }) => toggle(cell),
        onActivate: toggle,
      };
    }
    if (stop && at > 0) return stop.position;
    return { digits: shown.digits, candidates: shown.notes, wrong: walk.mistake.value?.cells };
  };

  return (
    <Layout
      verdict={
        <>
          <Rating puzzle={shown.info.puzzleText} />
          <Warnings warnings={[...shown.info.warnings, ...(disagreement ? [disagreement] : [])]} />
        </>
      }
      stage={
        <>
          <Board
            labelled
            label={aside.isSolution ? "The solution" : "The puzzle"}
            picture={shown.picture}
            {...content()}
          />
          <Stepper
            stops={stops}
            first={first}
            at={at}
            onMove={(to) => {
              move(to);
              reveal(".step-card");
            }}
          />
        </>
      }
    >
      <Segmented
        label="Show"
        hideLabel
        value={tab}
        options={TABS}
        onChange={(chosen) => {
          setTab(chosen);
          reveal(".study-panel > :first-child");
        }}
      />
      {(tab === "solve" || walk.mistake.value) && <StepCard walk={walk} at={at} />}
      {tab === "open" && (
        <OpenSteps
          position={position}
          techniques={techniques}
          cell={aside.cell}
          preview={aside.preview}
          onStart={setStart}
          onAllCells={() => setAside({})}
          onPreview={(preview) => {
            setAside({ cell: aside.cell, preview });
            reveal(".open-steps [aria-expanded=true]");
          }}
          onTake={(step) => go(walk.branch(place, step))}
        />
      )}
      {tab === "about" && <About shown={shown} position={position} />}
      <div class="row">
        <Button
          small
          icon={Eye}
          pressed={Boolean(aside.isSolution)}
          onClick={() => setAside({ isSolution: !aside.isSolution })}
        >
          Show the solution
        </Button>
        <Button small icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
          Techniques
        </Button>
      </div>
      {tab === "solve" && <Path stops={stops} at={at} onMove={move} />}
      {isChoosing && (
        <TechniqueDialog
          techniques={techniques}
          onClose={() => setChoosing(false)}
          onChoose={(chosen) =>
            go(place > 0 ? walk.changeTechniques(place, chosen) : solveLink(position, chosen, at))
          }
        />
      )}
    </Layout>
  );
}

/** The walk of an address. `at` counts its stops from 1, and 0 is the position as it was opened. */
function useWalk(opened: Opened) {
  const { shown, techniques, step } = opened;
  const walk = useMemo(() => Walk.of(shown.info.text, techniques), [opened]);
  useLayoutEffect(() => {
    walk.resume();
    return () => walk.task.cancel();
  }, [walk]);

  const first = Math.min(walk.earlier.length, 1);
  const [moved, setMoved] = useState<{ opened: Opened; at: number }>();
  const wanted = moved?.opened === opened ? moved.at : walk.earlier.length + Math.max(step, first);
  const clamp = (at: number) => Math.min(Math.max(at, first), walk.stops.value.length);
  const move = (to: number) => {
    const at = clamp(to);
    setMoved({ opened, at });
    record(walk.stops.value[at - 1]?.link ?? solveLink(walk.start, techniques));
  };
  return { walk, first, at: clamp(wanted), move };
}
