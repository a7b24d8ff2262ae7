/** What a child has met in each game, and what might suit her next. It gives no marks. */
import { t } from "../../base/messages";
import { errorText, getOverview, type Shapes } from "../../client/api";
import { householdSaved } from "../../client/household";
import { useLoaded } from "../../client/lazy";
import { ErrorMessage } from "../../kit/ui/ErrorMessage";

export function Progress({ person }: { person: Shapes["Person"] }) {
  const load = () => householdSaved().then(() => getOverview(person.id));
  const { value: games, error } = useLoaded(load, person.id);
  if (!games) return <ErrorMessage>{error !== undefined && errorText(error)}</ErrorMessage>;
  return games.map(({ game, games_played, ideas_met, suits, idea }) => (
    <section key={game} aria-label={t(`${game}-title`)}>
      <h2>{t(`${game}-title`)}</h2>
      <p>{t("trail-games", { games: games_played })}</p>
      <p>{t(ideas_met.length ? "trail-ideas" : "trail-no-ideas")}</p>
      {ideas_met.length > 0 && (
        <ul>
          {ideas_met.map((met) => (
            <li key={met}>
              <b>{t(`${game}-idea-${met}`)}</b>
              <br />
              {t(`${game}-idea-${met}.help`)}
            </li>
          ))}
        </ul>
      )}
      <p>{t(`trail-suits-${suits}`, { idea: t(`${game}-idea-${idea}`) })}</p>
    </section>
  ));
}
