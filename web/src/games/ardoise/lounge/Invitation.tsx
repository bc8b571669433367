import { answer, api } from "../../../api/http";
import { useResource } from "../../../api/resource";
import { ardoiseWords } from "../words";

/** The three ways in: the address, the code and the QR code. */
export function Invitation({ code }: { code: string }) {
  const t = ardoiseWords().lounge;
  const params = { path: { code }, query: { site: location.origin } };
  const qr = useResource(code, () => answer(api.GET("/v1/ardoise/lounges/{code}/qr", { params })));
  return (
    <div class="ar-invitation">
      {qr.data ? <img class="ar-qr" src={qr.data.image} alt={t.qr} /> : <span class="ar-qr" />}
      <p>
        {t.goTo} <strong>{location.host}/join</strong>
      </p>
      <p class="ar-code">
        {code.slice(0, 3)} {code.slice(3)}
      </p>
    </div>
  );
}
