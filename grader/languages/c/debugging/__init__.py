"""Why a C or C++ program failed: unset memory, endless loops and the causes of crashes."""
