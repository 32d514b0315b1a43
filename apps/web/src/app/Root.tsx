import { Suspense } from 'react'
import { Outlet } from 'react-router-dom'
import { licenseRefusal } from '../lib/api/errors.ts'
import { lazyComponent } from '../lib/lazy-component.ts'
import { ProgressBar } from './ProgressBar.tsx'

const LimitDialog = lazyComponent(
  async () => (await import('../features/system/license/LimitDialog.tsx')).LimitDialog,
)

/** Around every route, since the licence can refuse a sign-in or a registration too. */
export function Root() {
  const refusal = licenseRefusal.useValue()
  return (
    <>
      <ProgressBar />
      <Outlet />
      <Suspense>{refusal && <LimitDialog message={refusal} />}</Suspense>
    </>
  )
}
