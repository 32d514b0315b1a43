import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ScanError } from '../src/index.ts'
import { fixture, scan } from './support.ts'

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')

describe.each(['code.sarif', 'network.nessus'])('%s', (name) => {
  const text = fixture(name)

  test.each([
    ['with a byte-order mark', `\ufeff${text}`],
    ['with Windows line ends', text.replaceAll('\n', '\r\n')],
    ['after blank lines', `\n\n${text}`],
    ['as UTF-16', utf16(text)],
    ['as big-endian UTF-16', utf16(text).swap16()],
    ['as Windows-1252', Buffer.from(text, 'latin1')],
  ])('reads the same %s', async (_, content) => {
    expect(await scan(content)).toEqual(await scan(text))
  })

  test('is called cut short wherever it is cut', async () => {
    for (let length = 1; length < text.trimEnd().length; length += 7) {
      await expect(scan(text.slice(0, length)), `cut at ${length}`).rejects.toThrow('cut short')
    }
  })

  test('gives findings or a clear error, however it is damaged', async () => {
    const damage = fc.tuple(
      fc.nat(text.length),
      fc.nat(40),
      fc.string({
        unit: fc.constantFrom('"', '<', '>', '{', '[', '&', '\0', '7', 'null'),
        maxLength: 3,
      }),
    )
    await fc.assert(
      fc.asyncProperty(damage, async ([at, removed, inserted]) => {
        const outcome = await scan(text.slice(0, at) + inserted + text.slice(at + removed)).catch(
          (error) => error,
        )
        expect(outcome instanceof ScanError || Array.isArray(outcome.findings)).toBe(true)
      }),
      { seed: 1, numRuns: 300 },
    )
  })
})

const nessusWith = (output, doctype = '') =>
  `${doctype}<NessusClientData_v2><ReportHost name="h"><ReportItem pluginID="1"><plugin_output>${output}</plugin_output></ReportItem></ReportHost></NessusClientData_v2>`

test('a DOCTYPE is accepted, but its entities are not expanded', async () => {
  const doctype = '<!DOCTYPE NessusClientData_v2 [<!ENTITY word "expanded">]>'
  expect((await scan(nessusWith('plain', doctype))).records).toBe(1)
  await expect(scan(nessusWith('&word;', doctype))).rejects.toThrow('expands none')
})

test('control characters in a banner do not cost the report', async () => {
  const { findings, warnings } = await scan(nessusWith('a\u001bb'))
  expect([findings[0].assets[0].evidence, warnings.length]).toEqual(['a\ufffdb', 1])
})

test.each([
  ['deep JSON', '['.repeat(101) + ']'.repeat(101), 'nested more than 100'],
  ['deep XML', nessusWith('<a>'.repeat(100)), 'nested more than 100'],
  ['a syntax error in JSON', '{\n"runs": [],\n}', 'not valid JSON at line 3'],
  ['a wrong closing tag', nessusWith('\n</b>'), 'not valid XML at line 2'],
  ['an archive', gzipSync('{}'), 'Unpack it'],
])('%s is refused with the cause', async (_, content, message) => {
  await expect(scan(content)).rejects.toThrow(message)
})
