import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { token } from "../../../api/http";
import { useAction } from "../../../api/useAction";
import { Pacer } from "../../../lib/pacer";
import { useStore } from "../../../lib/store";
import { playSound } from "../../../ui/sound";
import { Problem } from "../../../ui/states";
import { useTitle } from "../../../ui/useTitle";
import { type Card, ladder, legalCards } from "../cards/deck";
import { MiniCard } from "../cards/MiniCard";
import { playTheBot } from "../starting";
import { whyNot } from "../table/duty";
import { Table } from "../table/Table";
import { filyaWords } from "../words";
import { beatOf, framesAfter } from "./frames";
import { CAUSES, STEPS, type Step, TRUMP } from "./script";
import { lessonSeen } from "./seen";
import "./lesson.css";

export default function LessonPage() {
  const t = filyaWords().lesson;
  const title = filyaWords().lobby.lesson;
  useTitle(title);
  const pacer = useMemo(() => new Pacer(beatOf(0)), []);
  useEffect(() => () => pacer.stop(), [pacer]);
  const { scene, step, waiting } = useStore(pacer.shown);
  const [mistake, setMistake] = useState<Card>();
  const { topic, card: wanted } = STEPS[step] as Step;
  const finished = step === STEPS.length - 1;
  const legal = waiting && wanted ? legalCards(scene.hand, scene.trick[0], TRUMP) : [];

  useEffect(() => {
    if (!finished) return;
    lessonSeen.set("yes");
    playSound("win");
  }, [finished]);

  const nextButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (step > 0) nextButton.current?.focus();
  }, [step]);

  function advance() {
    setMistake(undefined);
    pacer.add(framesAfter(step));
  }

  function play(card: Card) {
    if (card === wanted) return advance();
    playSound("refused");
    setMistake(card);
  }

  const players = scene.players.map((player, seat) => ({ ...player, name: t.players[seat] ?? "" }));
  return (
    <>
      <h1 class="unseen">{title}</h1>
      <Table
        class="teaching"
        scene={{ ...scene, players }}
        causes={CAUSES}
        legal={legal}
        refused={mistake}
        onPlay={play}
        onHurry={() => pacer.skip()}
      >
        <div class="coach">
          <div class="coach-words" role="status">
            <h2>
              {t.steps[topic].title}{" "}
              <small>
                {step + 1}/{STEPS.length}
              </small>
            </h2>
            {mistake ? (
              <p class="loss">{legal.includes(mistake) ? t.keepSmall : whyNot(scene)}</p>
            ) : (
              <p>{t.steps[topic].text}</p>
            )}
          </div>
          {topic === "trumps" && (
            <div class="coach-ladder">
              {ladder(TRUMP, TRUMP)
                .slice(0, 7)
                .map((card) => (
                  <MiniCard key={card} card={card} trump={TRUMP} />
                ))}
              …
            </div>
          )}
          {finished && <FirstDeal />}
          {waiting && !wanted && !finished && (
            <button ref={nextButton} type="button" class="button primary" onClick={advance}>
              {t.next}
            </button>
          )}
        </div>
      </Table>
    </>
  );
}

function FirstDeal() {
  const { lesson: t, lobby } = filyaWords();
  const { error, run } = useAction();
  if (!useStore(token)) {
    return (
      <a class="button primary" href="/sign-up">
        {t.signUp}
      </a>
    );
  }
  return (
    <>
      <Problem error={error} />
      <button type="button" class="button primary" onClick={() => run(playTheBot)}>
        {lobby.playBot}
      </button>
    </>
  );
}
