/** Digits as the engine passes them: a digit is its value or 0, and a set of digits is its bits. */

/** `1` to `9`, and then `A` to `P`. */
export function symbolOf(digit: number): string {
  return digit.toString(36).toUpperCase();
}

export function bitOf(digit: number): number {
  return digit > 0 ? 1 << (digit - 1) : 0;
}

/** The digits of a set, upwards. */
export function digitsOf(bits: number): number[] {
  const digits = [];
  for (let digit = 1; bits >>> (digit - 1) > 0; digit++) {
    if (bits & bitOf(digit)) digits.push(digit);
  }
  return digits;
}
