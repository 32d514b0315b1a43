import { expect, test } from 'vitest'
import { maskHttpMessage } from '../../packages/contracts/src/masking/index.ts'
import { readScan } from '../../packages/scanners/src/index.ts'
import { readSample } from '../support/samples.ts'

const CREDENTIAL = /^(set-)?cookie:|^authorization:|password=/i

test.each([
  'burp/one_finding.xml',
  'burp/one_finding_with_cwe.xml',
  'burp/seven_findings.xml',
  'zap/zap-xml-plus-format.xml',
])('in the traffic of %s, only the lines with a credential are masked', async (file) => {
  const { findings } = await readScan(() => [readSample('scans', file)])
  const lines = findings
    .flatMap(({ data }) => data.requests ?? [])
    .flatMap(({ request, response }) => [request, response])
    .flatMap((message) => maskHttpMessage(message).split('\n'))
  const masked = lines.filter((line) => line.includes('[hidden]'))
  expect(masked).not.toEqual([])
  expect(masked.filter((line) => !CREDENTIAL.test(line))).toEqual([])
  expect(lines.filter((line) => /JSESSIONID=\w{8}|Bearer \w/.test(line))).toEqual([])
})
