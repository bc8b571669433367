import { LANGUAGES } from "../../../i18n/grammar";
import { language } from "../../../i18n/language";
import { rulesWords } from "./words";
import "./rules.css";

const LINES = "T4 P400 S12 @0,0 HC\nT10 P500 S20 M1 I2 @3,7";
const TABLES = {
  en: "territory,primary,secondary,major,native,x,y,home\n4,400,12,0,0,0,0,HC\n10,500,20,1,2,3,7,",
  fr: "territoire;primaire;secondaire;majeure;indigène;x;y;départ\n4;400;12;0;0;0;0;HC\n10;500;20;1;2;3;7;",
  ru: "территория;основной;вторичный;высший;туземец;x;y;столица\n4;400;12;0;0;0;0;HC\n10;500;20;1;2;3;7;",
};

/** The same two territories in each format, the reader's own language first. */
export function MapFormats() {
  const t = rulesWords();
  const spoken = [language.value, ...LANGUAGES.filter((each) => each !== language.value)];
  return (
    <>
      <h3>{t.asLines}</h3>
      <p>{t.aboutLines}</p>
      <pre class="el-rules-sample">{LINES}</pre>
      <h3>{t.asTable}</h3>
      <p>{t.aboutTable}</p>
      {spoken.map((each) => (
        <pre key={each} class="el-rules-sample" lang={each}>
          {TABLES[each]}
        </pre>
      ))}
    </>
  );
}
