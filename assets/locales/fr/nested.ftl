# Le forçage imbriqué : son nom et sa leçon.

technique-nested-forcing-chain = Forçage imbriqué
idea-nested-forcing-chain = Un candidat mène à une impasse, à condition de suivre de petites chaînes à l’intérieur de cette hypothèse.
lesson-nested-forcing-chain = Supposez-le vrai et continuez. Quand les singletons manquent, réfutez un autre candidat par sa propre chaîne, barrez-le, puis reprenez.
