import { z } from 'zod'
import { useApiForm } from './use-api-form.ts'

interface ChangesFormOptions<Values, Result> {
  initialValues: Values
  /** Checks the changes, so all its fields are optional. */
  schema: z.ZodType
  submit: (changes: Partial<Values>) => Promise<Result>
  onSuccess?: (result: Result) => void
}

/** A form that sends only the edited fields, and so keeps what others have changed meanwhile. */
export function useChangesForm<Values extends Record<string, unknown>, Result>(
  options: ChangesFormOptions<Values, Result>,
) {
  function changesIn(values: Values): Partial<Values> {
    const initial: Values = state.form.getInitialValues()
    const changes = Object.entries(values).filter(([name, value]) => value !== initial[name])
    return Object.fromEntries(changes) as Partial<Values>
  }

  const state = useApiForm({
    ...options,
    schema: z.preprocess(changesIn, options.schema),
    submit: (values: Values): Promise<Result> => options.submit(changesIn(values)),
  })
  return state
}
