import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, constants, gzipSync } from 'node:zlib'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import { listRoutes } from '../../packages/contracts/src/routes.ts'

/** The server sends these copies as they are, instead of compressing on each request. */
const precompress = (): Plugin => ({
  name: 'precompress',
  writeBundle({ dir = 'dist' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name)
      const content = readFileSync(path)
      writeFileSync(`${path}.gz`, gzipSync(content))
      writeFileSync(
        `${path}.br`,
        brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
      )
    }
  },
})

// The Host header is passed on unchanged, so that it matches the Origin of the browser's writes.
const server = { target: `http://127.0.0.1:${process.env.PORT || 8080}`, changeOrigin: false }

// Many tiny files compress worse, and load more slowly, than a few.
const codeSplitting = {
  groups: [
    {
      name: 'icons',
      test: /lucide-react/,
      minShareCount: 3,
      includeDependenciesRecursively: false,
    },
  ],
}

export default defineConfig({
  define: { API_ROUTES: JSON.stringify(listRoutes()) },
  plugins: [react(), precompress()],
  // The content security policy allows fonts from this origin only, not as data: addresses.
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting } },
  },
  server: { proxy: { '/api': server, '/ext': server } },
  clearScreen: false,
})
