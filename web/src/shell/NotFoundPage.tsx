import { words } from "../i18n/words";
import { useTitle } from "../ui/useTitle";

export default function NotFoundPage() {
  const t = words().notFound;
  useTitle(t.title);
  return (
    <div class="page narrow">
      <div class="sheet awning stack centred">
        <h1>{t.title}</h1>
        <p>{t.text}</p>
        <a class="button primary" href="/">
          {t.home}
        </a>
      </div>
    </div>
  );
}
