import { useAction } from "../api/useAction";
import { LANGUAGES } from "../i18n/grammar";
import { chooseLanguage, LANGUAGE_NAMES, language } from "../i18n/language";
import { words } from "../i18n/words";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/states";

export function LanguageChoices() {
  const { error, run } = useAction();
  return (
    <>
      <Choices
        label={words().shell.language}
        choices={LANGUAGES}
        chosen={language.value}
        name={(code) => <span lang={code}>{LANGUAGE_NAMES[code]}</span>}
        choose={(code) => run(() => chooseLanguage(code))}
      />
      <Problem error={error} />
    </>
  );
}
