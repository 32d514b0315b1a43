// npm clones the checkout, so this tests its last commit.
import { pathToFileURL } from 'node:url'
import { testInstalledPackage } from '../support/installed-package.ts'

testInstalledPackage(() => `git+${pathToFileURL(process.cwd()).href}`)
