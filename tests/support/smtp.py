from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support.processes import free_port


class MailServer:
    """A real SMTP server on loopback. It refuses the command named in `refuses`, and is silent if `hangs`."""

    def __init__(self):
        self.received, self.greetings, self.refuses, self.hangs = [], 0, "", False
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, server_hostname="mail")

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self._controller.stop()

    async def handle_EHLO(self, server, session, envelope, hostname, responses):  # noqa: N802
        self.greetings += 1
        session.host_name = hostname
        if self.hangs:
            await server.loop.create_future()
        return responses

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        envelope.mail_from = address
        return "530 Sign in first" if self.refuses == "MAIL" else "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return "550 No such user" if self.refuses == "RCPT" else "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.refuses == "DATA":
            return "554 Spam"
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"
