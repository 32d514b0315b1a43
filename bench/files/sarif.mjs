// A SARIF report of any size, the same on every run: 200 rules, and a place and fingerprint for each result.
import { createHash } from 'node:crypto'
import { AREAS, prose, seededRandom, WEAKNESSES } from '../seed/vocabulary.mjs'

const RULES = 200
const SEVERITIES = [9.4, 8.1, 7.2, 6.6, 5.4, 5.1, 4.3, 3.7, 2.6, 2.1]
const RESULTS_A_FILE = 10

function ruleAt(index, random) {
  const [cwe, title] = WEAKNESSES[index % WEAKNESSES.length]
  const severity = SEVERITIES[Math.floor((index * SEVERITIES.length) / RULES)]
  return {
    id: `RULE-${index}`,
    name: `${title} ${index}`,
    shortDescription: { text: `${title}, form ${index}` },
    fullDescription: { text: prose(random, 48) },
    help: { text: prose(random, 36) },
    defaultConfiguration: { level: severity >= 7 ? 'error' : 'warning' },
    properties: {
      'security-severity': String(severity),
      tags: ['security', `external/cwe/cwe-${cwe}`],
    },
  }
}

function resultAt(index, rules, random) {
  const rule = random.pick(rules)
  const area = random.pick(AREAS)
  const line = 1 + (index % RESULTS_A_FILE) * 50 + Math.floor(random() * 50)
  const physicalLocation = {
    artifactLocation: { uri: `src/${area}/unit_${Math.floor(index / RESULTS_A_FILE)}.js` },
    region: {
      startLine: line,
      endLine: line,
      snippet: { text: `return ${area}.find(input.key, ${index})` },
    },
  }
  return {
    ruleId: rule.id,
    ruleIndex: rules.indexOf(rule),
    level: rule.defaultConfiguration.level,
    message: { text: `${rule.name} in ${area} route_${index}: ${prose(random, 10)}` },
    locations: [{ physicalLocation }],
    partialFingerprints: {
      'primaryLocationLineHash/v1': createHash('md5').update(String(index)).digest('hex'),
    },
  }
}

export function sarifFile(count) {
  const random = seededRandom(11)
  const rules = Array.from({ length: RULES }, (_, index) => ruleAt(index, random))
  const results = Array.from({ length: count }, (_, index) => resultAt(index, rules, random))
  const driver = { name: 'Benchmark', version: '1.0', rules }
  return JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver }, results }] })
}
