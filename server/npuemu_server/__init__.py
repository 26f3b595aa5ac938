"""The npuemu server. Its interface is the command line and the wire; none of these modules is public."""
