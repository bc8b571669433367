interface Props {
  label: string;
  /** A path, 24 by 24. */
  icon: string;
  onClick(): void;
}

/** A button on the felt that opens a dialog. */
export function Tool({ label, icon, onClick }: Props) {
  return (
    <button
      type="button"
      class="felt-tool"
      aria-label={label}
      title={label}
      aria-haspopup="dialog"
      onClick={onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}
