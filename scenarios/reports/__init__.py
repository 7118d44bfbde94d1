"""The battle form: logs, prices, corrects, settles and voids."""
