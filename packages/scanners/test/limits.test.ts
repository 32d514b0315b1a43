import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readScan } from '../src/index.ts'
import { workbook } from './support.ts'

const times = (length, make) => Array.from({ length }, (_, index) => make(index))
const read = (content) => readScan(() => [Buffer.from(content)])

const outcomeOf = (content) =>
  read(content).then(
    () => 'read',
    ({ fault, message }) => [fault, message],
  )
const tooLarge = (words) => ['size', expect.stringContaining(words)]

/** The workbook stores `text` once, and each of its 4,000 rows shows it. */
function sharing(header, text) {
  const shared = { xml: '<c t="s"><v>3</v></c>' }
  const rows = [['Title', header], ['First', text], ...times(3_999, (n) => [n + 1, shared])]
  const file = workbook([{ name: 'Findings', rows }])
  expect(strFromU8(unzipSync(file)['xl/sharedStrings.xml']).length).toBeLessThan(text.length + 200)
  return file
}

test('rows that share one long cell', async () => {
  await expect(outcomeOf(sharing('Description', 'x'.repeat(1_000_000)))).resolves.toEqual(
    tooLarge('more than 200 MB of text'),
  )
})

test('rows that share one cell of many hosts', async () => {
  await expect(outcomeOf(sharing('Host', times(4_000, (n) => `h${n}`).join()))).resolves.toEqual(
    tooLarge('1,000,000 assets'),
  )
})

test('a workbook of endless sheets', async () => {
  const sheets = strToU8(`<workbook>${'<sheet name="S"/>'.repeat(201)}</workbook>`)
  await expect(outcomeOf(zipSync({ 'xl/workbook.xml': sheets }))).resolves.toEqual(
    tooLarge('more than 200 sheets'),
  )
})

test("results that share one rule's long text", async () => {
  const help = { markdown: 'x'.repeat(199_000) }
  const results = times(6_000, (n) => ({
    ruleId: 'r',
    message: { text: 'Found' },
    locations: [{ physicalLocation: { artifactLocation: { uri: `${n}.js` } } }],
  }))
  const tool = { driver: { name: 'Lint', rules: [{ id: 'r', help }] } }
  const report = JSON.stringify({ version: '2.1.0', runs: [{ tool, results }] })
  await expect(outcomeOf(report)).resolves.toEqual(tooLarge('more than 1,000 MB of text'))
})

test('one finding with more assets than an issue holds', async () => {
  await expect(
    outcomeOf(`Title,Host\nWide,"${times(200_001, (n) => `h${n}`).join()}"\n`),
  ).resolves.toEqual(tooLarge('200,000 assets'))
})

test('one record of endless elements or values', async () => {
  const item = `<ReportItem>${'<a/>'.repeat(1_000_001)}</ReportItem>`
  await expect(
    outcomeOf(
      `<NessusClientData_v2><Report><ReportHost name="a">${item}</ReportHost></Report></NessusClientData_v2>`,
    ),
  ).resolves.toEqual(tooLarge('1,000,000 elements'))
  await expect(
    outcomeOf(`{"findings": [{"tags": [${'0,'.repeat(5_000_000)}0]}]}`),
  ).resolves.toEqual(tooLarge('5,000,000 values'))
})

test('CVEs beyond what an issue holds are left out with a warning', async () => {
  const cves = times(10_001, (n) => `CVE-2026-${10_000 + n}`).join(' ')
  const { findings, warnings } = await read(`Title,CVE\nOld kernel,${cves}\n`)
  expect(findings[0].data.cve).toHaveLength(10_000)
  expect(warnings).toContainEqual({
    message: expect.stringContaining('beyond what an issue can hold'),
  })
})
