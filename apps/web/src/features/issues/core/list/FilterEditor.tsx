import { FilterBar } from './FilterBar.tsx'
import { listView } from './use-list-view.ts'

interface FilterEditorProps {
  projectId: string | undefined
  /** URL-encoded, as in the list's address. */
  value: string
  onChange: (value: string) => void
}

/** The list's filter controls, as a field of a form. */
export function FilterEditor({ projectId, value, onChange }: FilterEditorProps) {
  const view = listView('', projectId, new URLSearchParams(value), (next) => onChange(String(next)))
  return <FilterBar view={view} offersDrafts={false} inForm />
}
