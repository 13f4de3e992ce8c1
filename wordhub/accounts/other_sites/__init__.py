"""Signing in with an account on another site: Google, Kakao or any OpenID Connect provider."""
