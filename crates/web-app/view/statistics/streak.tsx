import { CalendarDays, Check } from "lucide-preact";
import { dailyGame } from "../game/session";
import { isoDate } from "../game/time";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { href, navigate } from "../ui/route";

const DAYS_SHOWN = 7;

/** The last week of daily puzzles, and the way to today's. */
export function Streak({ dailiesWon, isTodayWon }: { dailiesWon: string[]; isTodayWon: boolean }) {
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const day = new Date();
    day.setDate(day.getDate() + index + 1 - DAYS_SHOWN);
    return day;
  });
  const playToday = () => {
    dailyGame();
    navigate(href("play"));
  };
  return (
    <section class="card stack">
      <div class="page-head">
        <h2>Daily puzzles</h2>
        <Button
          small
          icon={CalendarDays}
          variant={isTodayWon ? undefined : "primary"}
          onClick={playToday}
        >
          Play today's
        </Button>
      </div>
      <ol class="statistics-week" aria-label="The last seven days">
        {days.map((day) => {
          const isWon = dailiesWon.includes(isoDate(day));
          return (
            <li key={day.getDay()} class={classes(isWon && "won")}>
              {day.toLocaleDateString("en", { weekday: "short" })}
              <span class="statistics-day">{isWon ? <Check /> : day.getDate()}</span>
              <span class="visually-hidden">{isWon ? "won" : "not won"}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
