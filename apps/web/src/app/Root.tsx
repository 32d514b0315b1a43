import { lazy, Suspense } from 'react'
import { Outlet } from 'react-router-dom'
import { licenseRefusal } from '../lib/errors.ts'

const LimitDialog = lazy(async () => ({
  default: (await import('../features/license/LimitDialog.tsx')).LimitDialog,
}))

/** Around every route, since the licence can refuse a sign-in or a registration too. */
export function Root() {
  const refusal = licenseRefusal.useValue()
  return (
    <>
      <Outlet />
      <Suspense>{refusal && <LimitDialog message={refusal} />}</Suspense>
    </>
  )
}
