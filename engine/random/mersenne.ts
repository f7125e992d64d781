const WORDS = 624;
const MIDDLE = 397;

/** MT19937 with the standard seeding: returns a function that gives each 32-bit output in turn. RNG-01 */
export function mersenneTwister(seed: number): () => number {
  const state = new Int32Array(WORDS);
  let word = seed | 0;
  for (let i = 0; i < WORDS; i++) {
    state[i] = word;
    word = (Math.imul(1812433253, word ^ (word >>> 30)) + i + 1) | 0;
  }

  // Twisting a word at a time gives the usual outputs, and spares a level the hundreds that it never draws.
  let at = 0;
  return () => {
    const next = (at + 1) % WORDS;
    const joined = (state[at]! & 0x80000000) | (state[next]! & 0x7fffffff);
    let y = state[(at + MIDDLE) % WORDS]! ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    state[at] = y;
    at = next;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return (y ^ (y >>> 18)) >>> 0;
  };
}
