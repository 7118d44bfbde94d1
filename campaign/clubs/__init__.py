"""Accounts, clubs, invitations, campaigns and who may do what."""
