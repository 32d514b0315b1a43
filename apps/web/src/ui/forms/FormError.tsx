import { Alert } from '@mantine/core'
import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

export function FormError({ children }: { children: ReactNode }) {
  if (!children) return null
  return (
    <Alert color="red" p="sm" icon={<TriangleAlert size={16} />}>
      {children}
    </Alert>
  )
}
