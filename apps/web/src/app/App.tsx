import { DirectionProvider, MantineProvider } from '@mantine/core'
import { QueryClientProvider } from '@tanstack/react-query'
import { setNonce } from 'get-nonce'
import { RouterProvider } from 'react-router-dom'
import { queryClient } from '../lib/api/query-client.ts'
import { reportError } from '../lib/api/report-error.ts'
import { direction } from '../lib/i18n/language.ts'
import { cssVariables, theme } from '../ui/theme.ts'
import { router } from './router.tsx'

// The content security policy admits only <style> elements that carry this.
const styleNonce = document.querySelector<HTMLMetaElement>('meta[name=style-nonce]')?.nonce ?? ''
setNonce(styleNonce)
const getStyleNonce = () => styleNonce

export function App() {
  return (
    <DirectionProvider initialDirection={direction()}>
      <MantineProvider
        theme={theme}
        cssVariablesResolver={cssVariables}
        defaultColorScheme="auto"
        getStyleNonce={getStyleNonce}
      >
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={router} onError={reportError} />
        </QueryClientProvider>
      </MantineProvider>
    </DirectionProvider>
  )
}
