// The words of the seeded issues and of the generated scans.

/** Numbers from 0 to 1, the same on every run. */
export function seededRandom(seed) {
  let state = seed
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
  return Object.assign(random, { pick: (list) => list[Math.floor(random() * list.length)] })
}

/** Twenty, so that each name is in 5% of the issues. */
export const WEAKNESSES = [
  [20, 'Unchecked input'],
  [22, 'Path traversal'],
  [77, 'Command injection'],
  [79, 'Cross-site scripting'],
  [89, 'SQL injection'],
  [120, 'Buffer overflow'],
  [200, 'Information disclosure'],
  [269, 'Privilege escalation'],
  [287, 'Authentication bypass'],
  [319, 'Cleartext transport'],
  [326, 'Weak cipher'],
  [362, 'Race condition'],
  [416, 'Use after free'],
  [444, 'Request smuggling'],
  [502, 'Unsafe deserialization'],
  [601, 'Open redirect'],
  [639, 'Insecure object reference'],
  [770, 'Unbounded allocation'],
  [798, 'Embedded password'],
  [1021, 'Clickjacking'],
]

export const AREAS =
  'checkout ledger identity shipping payroll inbox portal pricing uploads archive'.split(' ')

const WORDS = `the a an of to in by with when before after may can does not and or from which that
  attacker remote local user server client release version library package module function method
  endpoint argument cookie certificate message packet file folder memory process account role setting
  crafted malformed unsigned expired default older affected trusted hidden shared nested large empty
  reads writes sends parses accepts returns stores loads skips checks copies exposes allows reaches
  upgrade restrict validate escape disable rotate review patch vendor advisory network browser proxy`.split(
  /\s+/,
)

export const prose = (random, words) =>
  `${Array.from({ length: words }, () => random.pick(WORDS)).join(' ')}.`
