import { expect, test } from 'vitest'
import { scoreCvssVector } from '../../packages/contracts/src/rules/cvss.ts'
import { readSample } from '../support/samples.ts'

test('published CVSS vectors get their published base scores', () => {
  const rows = String(readSample('cvss', 'vectors.tsv'))
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))
  expect(new Set(rows.map(([version]) => version)).size).toBe(4)
  expect(
    rows.filter(([, vector, score]) => scoreCvssVector(vector).score !== Number(score)),
  ).toEqual([])
})
