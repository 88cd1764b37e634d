import { type ChangeEvent, type InputHTMLAttributes, type ReactNode, use, useId } from "react";
import { Complaints } from "./Form";

type Control = HTMLInputElement | HTMLTextAreaElement;

interface Props extends Omit<InputHTMLAttributes<Control>, "onChange"> {
  /** As the API names it, so that its complaint appears here. */
  name: string;
  label: string;
  hint?: string;
  error?: string;
  rows?: number;
  onChange: (value: string) => void;
}

export function Field({ label, hint, error, onChange, ...rest }: Props) {
  const id = useId();
  const complaints = use(Complaints);
  const complaint = error ?? complaints[rest.name];
  const Tag = rest.rows ? "textarea" : "input";
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <span id={`${id}-hint`} className="hint">
        {hint}
      </span>
      <Tag
        id={id}
        aria-describedby={`${id}-hint ${id}-error`}
        aria-invalid={complaint !== undefined}
        onChange={(event: ChangeEvent<Control>) => onChange(event.currentTarget.value)}
        {...rest}
      />
      <span id={`${id}-error`} aria-live="polite" className="complaint">
        {complaint}
      </span>
    </div>
  );
}

interface ChoiceProps {
  /** With it, a radio button of that group; without it, a checkbox. */
  group?: string;
  required?: boolean;
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  children?: ReactNode;
}

export function Choice({ group, required, label, checked, onChange, children }: ChoiceProps) {
  return (
    <label className="choice">
      <input
        type={group ? "radio" : "checkbox"}
        name={group}
        required={required}
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        <strong>{label}</strong> <span className="hint">{children}</span>
      </span>
    </label>
  );
}
