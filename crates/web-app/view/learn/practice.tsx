import { useLayoutEffect, useState } from "preact/hooks";
import type { ListedTechnique } from "../engine/page";
import { call } from "../engine/worker";
import { Answer, useAnswer } from "../ui/answer";
import { Page } from "../ui/page";
import { navigate } from "../ui/route";
import { lessonLink, newSeed, practiceLink } from "./catalogue";
import { Exercise } from "./exercise";

/** One exercise after another. `seed` is as the address has it. */
export function Practice({ technique, seed }: { technique: ListedTechnique; seed: string | null }) {
  const { name, title } = technique;
  const [spare] = useState(newSeed);
  const own = /^\d{1,9}$/.test(seed ?? "") ? Number(seed) : spare;
  useLayoutEffect(() => navigate(practiceLink(name, own), { replace: true }), [name, own]);
  const task = useAnswer(String(own), (options) => call("makeExercise", [name, own], options));
  const [found, setFound] = useState<ReadonlySet<number>>(new Set());

  const actions = (
    <>
      {found.size > 0 && <span class="badge success">{found.size} found</span>}
      <a href={lessonLink(name)}>Lesson</a>
    </>
  );
  return (
    <Page title={`Practice: ${title}`} wide class="learn practice" actions={actions}>
      <Answer task={task} label="Making an exercise" again="Make an exercise">
        {(exercise) => (
          <Exercise
            key={exercise.frame.text}
            technique={technique}
            exercise={exercise}
            onFound={() => setFound(new Set(found).add(own))}
            onNext={() => navigate(practiceLink(name, newSeed()))}
          />
        )}
      </Answer>
    </Page>
  );
}
