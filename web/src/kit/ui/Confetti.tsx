import "./confetti.css";

const CONFETTI = ["--sun", "--coral", "--meadow", "--sea", "--paper"];

export function Confetti() {
  // The golden ratio scatters evenly, and the same at every render.
  const scatter = (index: number, salt: number) => (index * salt * 0.618034) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 44 }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${100 * scatter(index, 1)}%`,
            background: `var(${CONFETTI[index % CONFETTI.length]})`,
            animationDelay: `${2.2 * scatter(index, 7)}s`,
            animationDuration: `${2.4 + 1.6 * scatter(index, 3)}s`,
          }}
        />
      ))}
    </div>
  );
}
