/** Joins the names of CSS classes, leaving out those that are false. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
