/** What there is to learn. The names and summaries are the toolbox's. */

import { type ListedTechnique, techniqueCatalogue } from "../engine/page";
import { href } from "../ui/route";

export const { families, techniques, variantMoves } = techniqueCatalogue();

export function membersOf(family: string): ListedTechnique[] {
  return techniques.filter((technique) => technique.family === family);
}

export function lessonLink(name: string): string {
  return href(`learn/${name}`);
}

/** The seed decides the position, so a link to one exercise can be shared. */
export function practiceLink(name: string, seed?: number): string {
  return href(`learn/${name}/practice`, { seed });
}

export function newSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
