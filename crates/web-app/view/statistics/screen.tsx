import { useComputed } from "@preact/signals";
import type { StyleResults } from "../engine/page";
import { revision, session } from "../game/state";
import { StorageNotice } from "../game/storage-notice";
import { formatTime } from "../game/time";
import { Page } from "../ui/page";
import { Streak } from "./streak";
import "./statistics.css";

export function Screen() {
  const { streak, dailiesWon, styles } = useComputed(() => {
    revision.value;
    return session.statistics();
  }).value;
  const won = styles.flatMap(({ levels }) => levels).reduce((sum, level) => sum + level.won, 0);
  const figures = { "Games won": won, "Daily streak": streak.current, "Best streak": streak.best };
  return (
    <Page title="Statistics">
      <StorageNotice />
      <dl class="statistics-figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name} class="card">
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Streak dailiesWon={dailiesWon} isTodayWon={streak.isTodayWon} />
      {styles.map((results) => (
        <BestTimes key={results.style} {...results} />
      ))}
      <p class="muted statistics-foot">
        {styles.length === 0 &&
          "Your best times will stand here, for each size, variant and level. "}
        A win is with help if you used a hint or a check, or began from a position. Only your first
        win of a puzzle can set a best time.
      </p>
    </Page>
  );
}

function BestTimes({ style, levels }: StyleResults) {
  const time = (seconds: number | null) => (seconds === null ? "–" : formatTime(seconds));
  return (
    <section class="card statistics-times">
      <h2>{style}</h2>
      <table class="table" aria-label={`Best times, ${style}`}>
        <thead>
          <tr>
            {["Level", "Won", "Best", "With help"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map(({ level, won, finished, best, bestWithHelp }) => (
            <tr key={level}>
              <th scope="row">{level}</th>
              <td>
                {won} of {finished}
              </td>
              <td>{time(best)}</td>
              <td>{time(bestWithHelp)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
