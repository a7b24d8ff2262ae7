import { useEffect } from "preact/hooks";
import { t } from "../../base/messages";
import { checkHousehold, moveRooms } from "../../client/api";
import { useLoaded } from "../../client/lazy";
import { Confirm } from "../parent/Confirm";

interface Props {
  /** An earlier household's key. */
  secret: string;
  onClose(): void;
}

/** Offers to move the games of an earlier key to the current household, if it has any. */
export function BringGames({ secret, onClose }: Props) {
  const { value } = useLoaded(() => checkHousehold(secret), secret);
  const count = value?.games;
  useEffect(() => {
    if (count === 0) onClose();
  }, [count]);
  if (!count) return null;
  return (
    <Confirm id="lobby-bring" icon="share" onYes={() => moveRooms(secret)} onClose={onClose}>
      <p>{t("lobby-bring.help", { count })}</p>
    </Confirm>
  );
}
