import { readdirSync } from 'node:fs'
import { npm, testInstalledPackage } from '../support/installed-package.ts'

testInstalledPackage(async (folder) => {
  await npm(['pack', '--silent', '--pack-destination', folder])
  return `./${readdirSync(folder)[0]}`
})
