/** A room in play on this device, whether it is a game or a puzzle. */
import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../client/api";
import { ConnectionNotice } from "../../client/ConnectionNotice";
import { FailureScreen } from "../../client/FailureScreen";
import { useChildsAccess } from "../../kit/access";
import { awaitMove } from "../../kit/hands/hands";
import { Frame } from "../../kit/stage/Frame";
import { Controls } from "./Controls";
import type { Controller } from "./controller";
import { useReminders, useSpokenPrompt } from "./prompting";

type Props = Partial<ComponentProps<typeof Frame>> & { controller: Controller };

/** The other props go to the frame. */
export function Play({ controller, children, ...frame }: Props) {
  const { live, stage } = controller;
  const room = live.room.value;
  const ready = controller.ready.value;
  const [actionsPlace, setActionsPlace] = useState<Element | null>(null);
  const reminders = useReminders(controller);
  useSpokenPrompt(controller);
  useChildsAccess(controller.child.value?.access);

  useEffect(() => {
    live.open();
    return () => live.close();
  }, [controller]);
  useEffect(() => {
    if (ready) awaitMove();
  }, [ready]);

  if (live.gone.value) return <FailureScreen error={new ApiError("no-room")} />;
  return (
    <Frame
      stage={stage}
      turn={controller.turn.value}
      caption={controller.caption.value}
      reminders={reminders}
      actionsPlace={actionsPlace}
      notice={<ConnectionNotice live={live} />}
      data-scan-waits={controller.waits.value}
      data-ready={ready}
      data-settled={controller.settled.value}
      data-room={room.id}
      data-version={room.version}
      data-awaits={stage.scene.value.awaits}
      {...frame}
    >
      <Controls controller={controller} onActionsPlace={setActionsPlace} />
      {children}
    </Frame>
  );
}
