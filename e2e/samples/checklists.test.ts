import { expect, test } from 'vitest'
import { useDrydock } from '../../apps/server/test/support/drydock.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { readSample } from '../support/samples.ts'

const drydock = useDrydock()

test.each([
  ['wstg-checklist.json', /"id": "(WSTG-[A-Z]+-\d+)"/g],
  ['OWASP_MASVS.yaml', /- id: (MASVS-[A-Z]+-\d+)/g],
])('%s gives an item for each of its ids', async (file, idPattern) => {
  const bot = await drydock.bot()
  const content = readSample('checklists', file)
  const ids = [...String(content).matchAll(idPattern)].map(([, id]) => id)
  const { items } = await bot.ok('importChecklist', {
    params: (await newProject(bot)).params,
    body: { name: file },
    file: { content },
  })

  expect(ids.length).toBeGreaterThan(20)
  expect(
    items.filter(({ hasChildren }) => !hasChildren).map(({ title }) => title.split(' ')[0]),
  ).toEqual(ids)
})
