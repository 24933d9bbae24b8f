/** Commands for a POSIX shell, in which the visitor's text stays text. */

export function quote(text: string): string {
  return /^[\w.,/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A file's name as an argument, where it must not look like an option. */
export function path(name: string): string {
  return quote(name.startsWith("-") ? `./${name}` : name);
}

/** `sudoku print`. A flag whose value is empty or false is left out. */
export function printCommand(
  input: string | undefined,
  flags: Record<string, string | number | boolean>,
): string {
  const words = Object.entries(flags).flatMap(([flag, value]) => {
    if (value === "" || value === false) return [];
    if (value === true) return flag;
    const text = String(value);
    return `${flag}${text.startsWith("-") ? "=" : " "}${quote(text)}`;
  });
  return ["sudoku print", ...(input ? [input] : []), ...words].join(" ");
}
